package lab

import (
	_ "embed"
	"html/template"
	"io"
)

//go:embed page.html
var pageTemplate string

// The four positions have the colours that they have in the inspector.
const (
	amber  = "#f5b942"
	blue   = "#58a6ff"
	violet = "#c792ea"
	green  = "#4fd6a0"
	red    = "#ff7b72"
	white  = "#e3e9f1"
)

// part is a section of the page.
type part struct {
	Title, Note string
	Charts      []chart
	Summary     table
	Terms       []term
}

// WriteHTML plots the result as a page that needs no script and no other file.
func (r *Result) WriteHTML(w io.Writer) error {
	page, err := template.New("lab").Parse(pageTemplate)
	if err != nil {
		return err
	}
	return page.Execute(w, struct {
		Setting string
		Terms   []term
		Parts   []part
	}{r.Setting(), settingTerms, []part{r.positionsPart(), r.showingsPart(), r.recoveryPart()}})
}

func (r *Result) positionsPart() part {
	var places, lags []line
	predicted := r.track(predictedOf)
	add := func(name, colour string, t Track) {
		places, lags = append(places, lineOf(name, colour, t)), append(lags, lineOf(name, colour, t.minus(predicted)))
	}
	add("predicted", amber, predicted)
	add("server", blue, r.track(serverOf))
	add("wire", violet, r.track(wireOf))
	add("displayed", green, r.track(displayedOf))
	return part{Title: positionsTitle, Note: positionsNote, Terms: positionsTerms,
		Charts: []chart{newChart("x, by tick", places...), newChart("x minus A's prediction", lags...)}}
}

func (r *Result) showingsPart() part {
	var places, steps []line
	for i, s := range r.Showings {
		colour := [...]string{amber, green, white, red}[i]
		places = append(places, lineOf(s.Name, colour, s.Track))
		steps = append(steps, lineOf(s.Name, colour, append(Track{start}, s.Track...).steps()))
	}
	return part{Title: showingsTitle, Note: showingsNote, Summary: r.showingsTable(), Terms: showingsTerms,
		Charts: []chart{newChart("x, by tick", places...), newChart("Step in x: the flatter, the smoother", steps...)}}
}

func (r *Result) recoveryPart() part {
	places := []line{lineOf("undisturbed", amber, r.Undisturbed)}
	losses := []line{lineOf("undisturbed", amber, make(Track, len(r.Undisturbed)))}
	for i, c := range r.Recoveries {
		colour := [...]string{red, green}[i]
		places = append(places, lineOf(c.Name, colour, c.Track))
		losses = append(losses, lineOf(c.Name, colour, c.Track.minus(r.Undisturbed)))
	}
	return part{Title: recoveryTitle, Note: r.recoveryNote(), Summary: r.recoveryTable(), Terms: recoveryTerms,
		Charts: []chart{newChart("x on A's own screen, by tick", places...), newChart("x minus the undisturbed walk's", losses...)}}
}

func lineOf(name, colour string, t Track) line {
	l := line{Name: name, Colour: colour}
	for _, pos := range t {
		l.values = append(l.values, pos.X)
	}
	return l
}
