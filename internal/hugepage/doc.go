// Package hugepage has Linux back the heap with pages of 2 MB, where it does so only on request.
// A tick touches a little of thousands of small pages, and spends a fifth of its time finding them.
//
// Nothing here changes a result, and on other systems it does nothing.
package hugepage
