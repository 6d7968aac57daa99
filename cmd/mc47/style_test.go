package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"testing"

	"mc47/internal/expect"
)

// The linter has no such rule: gocritic's initClause lets assignments pass.
func TestNoConditionHidesAnAction(t *testing.T) {
	t.Parallel()
	files := token.NewFileSet()
	for _, root := range []string{"../../cmd", "../../internal"} {
		expect.NoError(t, filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".go" {
				return err
			}
			file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
			if err != nil {
				return err
			}
			for node := range ast.Preorder(file) {
				if hidesAction(node) {
					t.Errorf("%s: give the action in this header its own line", files.Position(node.Pos()))
				}
			}
			return nil
		}))
	}
}

// hidesAction reports whether an if or a switch begins with anything but a declaration.
func hidesAction(node ast.Node) bool {
	var first ast.Stmt
	switch statement := node.(type) {
	case *ast.IfStmt:
		first = statement.Init
	case *ast.SwitchStmt:
		first = statement.Init
	case *ast.TypeSwitchStmt:
		first = statement.Init
	}
	assignment, assigns := first.(*ast.AssignStmt)
	declares := assigns && assignment.Tok == token.DEFINE
	return first != nil && !declares
}
