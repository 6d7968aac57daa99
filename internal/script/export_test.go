package script

import "reflect"

// The rules by which the declarations are written.
var (
	ScriptName = scriptName
	FieldsOf   = fieldsOf
	MethodsOf  = methodsOf
	TaskType   = taskType
)

// Signature is signature with its fields in view.
type Signature struct {
	Params, Results             []reflect.Type
	Variadic, Decodes, Optional bool
}

func SignatureOf(function reflect.Type, receivers int) Signature {
	s := signatureOf(function, receivers)
	return Signature{s.params, s.results, s.variadic, s.decodes, s.optional}
}
