package api_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mc47/internal/expect"
)

// shape finds what breaks the API's two rules in one package's source.
type shape struct {
	internal []string // the names under which the file imports such packages
	faults   []string
	names    int
}

func (s *shape) file(f *ast.File) {
	s.internal = nil
	for _, spec := range f.Imports {
		imported := strings.Trim(spec.Path.Value, `"`)
		switch {
		case !strings.HasPrefix(imported, "mc47/internal/"):
		case spec.Name != nil:
			s.internal = append(s.internal, spec.Name.Name)
		default:
			s.internal = append(s.internal, path.Base(imported))
		}
	}
	for _, decl := range f.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv == nil || !mentionsUnexported(decl.Recv.List[0].Type) {
				s.check(decl.Name, decl.Doc != nil, decl.Type)
			}
		case *ast.GenDecl:
			s.specs(decl)
		}
	}
}

func (s *shape) specs(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.ValueSpec:
			for _, name := range spec.Names {
				s.check(name, decl.Doc != nil || spec.Doc != nil, spec)
			}
		case *ast.TypeSpec:
			s.typeSpec(spec, decl.Doc != nil || spec.Doc != nil)
		}
	}
}

func (s *shape) typeSpec(spec *ast.TypeSpec, documented bool) {
	fields, isStruct := spec.Type.(*ast.StructType)
	if !isStruct || !spec.Name.IsExported() {
		s.check(spec.Name, documented, spec.Type)
		return
	}
	s.check(spec.Name, documented, spec.Name)
	for _, field := range fields.Fields.List {
		if field.Names == nil { // its methods are promoted
			s.check(spec.Name, true, field.Type)
		}
		for _, name := range field.Names {
			s.check(name, field.Doc != nil, field.Type)
		}
	}
}

func (s *shape) check(name *ast.Ident, documented bool, shown ast.Node) {
	if !name.IsExported() {
		return
	}
	s.names++
	if !documented {
		s.faults = append(s.faults, name.Name+" has no doc comment")
	}
	ast.Inspect(shown, func(n ast.Node) bool {
		selector, isSelector := n.(*ast.SelectorExpr)
		if !isSelector {
			return true
		}
		from, isName := selector.X.(*ast.Ident)
		if isName && slices.Contains(s.internal, from.Name) {
			s.faults = append(s.faults, name.Name+" shows "+from.Name+"."+selector.Sel.Name)
		}
		return true
	})
}

func mentionsUnexported(receiver ast.Expr) (found bool) {
	ast.Inspect(receiver, func(n ast.Node) bool {
		name, isName := n.(*ast.Ident)
		found = found || isName && !name.IsExported()
		return true
	})
	return found
}

func (s *shape) read(t *testing.T, name string, source any) {
	f, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ParseComments)
	expect.NoError(t, err)
	s.file(f)
}

func TestEveryNameIsDocumentedAndNoneShowsAnInternalType(t *testing.T) {
	for _, dir := range []string{".", "apitest", "bot", "run"} {
		files, err := filepath.Glob(filepath.Join(dir, "*.go"))
		expect.NoError(t, err)
		var s shape
		for _, name := range files {
			if !strings.HasSuffix(name, "_test.go") {
				s.read(t, name, nil)
			}
		}
		expect.Equal(t, "faults in "+dir, s.faults, nil)
		expect.Equal(t, "some names in "+dir, s.names > 0, true)
	}
}

func TestTheShapeCheckFindsPlantedFaults(t *testing.T) {
	var s shape
	s.read(t, "planted.go", `package api
		import "mc47/internal/geom"
		// Place is documented.
		type Place struct {
			geom.Look
			At int
			hidden geom.Vec
		}
		// Move is documented.
		func (p *Place) Move(func(geom.Vec)) {}`)
	expect.Equal(t, "faults", s.faults, []string{"Place shows geom.Look", "At has no doc comment", "Move shows geom.Vec"})
}
