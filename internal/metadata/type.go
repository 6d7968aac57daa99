package metadata

// String is the type's name, such as "byte".
func (t Type) String() string {
	return [...]string{"byte", "short", "int", "float", "string", "item", "position", "rotation"}[t]
}
