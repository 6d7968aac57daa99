package script_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"mc47/internal/expect"
)

// source is what reflection cannot see. Its keys are PACKAGE.Type and PACKAGE.Type.Member.
type source struct {
	docs      map[string]string
	functions map[string]*ast.FuncType
	constants map[string][]string // the literals of each type
}

func keyOf(t reflect.Type) string { return filepath.Base(t.PkgPath()) + "." + t.Name() }

func readSource(t *testing.T, dirs ...string) *source {
	s := &source{map[string]string{}, map[string]*ast.FuncType{}, map[string][]string{}}
	for _, dir := range dirs {
		paths, err := filepath.Glob(filepath.Join(dir, "*.go"))
		expect.NoError(t, err)
		for _, path := range paths {
			if strings.HasSuffix(path, "_test.go") {
				continue
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments|parser.SkipObjectResolution)
			expect.NoError(t, err)
			for _, declaration := range file.Decls {
				s.read(file.Name.Name+".", declaration)
			}
		}
	}
	return s
}

func (s *source) read(pkg string, declaration ast.Decl) {
	switch d := declaration.(type) {
	case *ast.FuncDecl:
		if d.Recv != nil {
			key := pkg + nameOf(d.Recv.List[0].Type) + "." + d.Name.Name
			s.docs[key], s.functions[key] = d.Doc.Text(), d.Type
		}
	case *ast.GenDecl:
		for _, spec := range d.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				s.docs[pkg+spec.Name.Name] = d.Doc.Text() + spec.Doc.Text()
				s.readFields(pkg+spec.Name.Name+".", spec.Type)
			case *ast.ValueSpec:
				s.readConstants(pkg+nameOf(spec.Type), spec.Values)
			}
		}
	}
}

func (s *source) readFields(prefix string, t ast.Expr) {
	fields, isStruct := t.(*ast.StructType)
	if !isStruct {
		return
	}
	for _, field := range fields.Fields.List {
		for _, name := range field.Names {
			s.docs[prefix+name.Name] = field.Doc.Text() + field.Comment.Text()
		}
	}
}

func (s *source) readConstants(key string, values []ast.Expr) {
	for _, value := range values {
		literal, isLiteral := value.(*ast.BasicLit)
		if isLiteral {
			s.constants[key] = append(s.constants[key], literal.Value)
		}
	}
}

func nameOf(t ast.Expr) string {
	switch t := t.(type) {
	case *ast.StarExpr:
		return nameOf(t.X)
	case *ast.Ident:
		return t.Name
	}
	return ""
}

// member finds the key of a field or a method, which may come from an embedded struct.
func (s *source) member(t reflect.Type, name string) string {
	key := keyOf(t) + "." + name
	_, own := s.docs[key]
	for field := range t.Fields() {
		if !own && field.Anonymous && field.Type.Kind() == reflect.Struct {
			key = s.member(field.Type, name)
			_, own = s.docs[key]
		}
	}
	return key
}

func (s *source) parameters(key string) (names []string) {
	if s.functions[key] == nil {
		return nil
	}
	for _, field := range s.functions[key].Params.List {
		for _, name := range field.Names {
			names = append(names, name.Name)
		}
	}
	return names
}
