package entity

var (
	FlatLevel = flatLevel
	Parse     = parse
)
