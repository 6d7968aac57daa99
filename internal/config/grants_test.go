package config

import "testing"

func TestGrantForms(t *testing.T) {
	want := func(c *Config) {
		c.PluginGrants = map[string]Grants{"stats": {Folders: []string{`C:\My "Files"`}, Hosts: []string{"example.org", "[::1]:8080"}}}
	}
	for _, text := range []string{
		"plugin-grants:\n  stats:\n    folders: ['C:\\My \"Files\"']\n    hosts: [example.org, '[::1]:8080']\n",
		"plugin-grants:\r\n  Stats:\r\n    Folders: C:\\My \"Files\"\r\n    programs:\r\n    hosts:\r\n      - Example.ORG\r\n      - '[::1]:8080'",
	} {
		inFolder(t, text)
		expect(t, want)
	}
}

func TestBadGrants(t *testing.T) {
	const stats = "plugin-grants:\n  stats:\n"
	for text, want := range map[string]string{
		stats + "    hosts: [https://example.org]": `config.yaml:3: "https://example.org" cannot be granted: use a host name`,
		stats + "    hosts: ['*']":                 `"*" cannot be granted`,
		stats + "    folders: ['']":                `"" cannot be granted: use a path`,
		stats + "    folder: [exports]":            "did you mean folders?",
		"plugin-grants: {stats: true}":             "the plugin stats takes lists of folders, hosts and programs",
	} {
		inFolder(t, text)
		expectError(t, want)
	}
}
