package config

import "testing"

func TestATextSeedIsVanillas(t *testing.T) {
	for text, want := range map[string]int32{"Glacier": 1772835215, "gargamel": -1623774494, "mc47 é世": 837658932} {
		got := javaHash(text)
		if got != want {
			t.Errorf("%q gives %d, want %d", text, got, want)
		}
	}
}
