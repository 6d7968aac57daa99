package config

import (
	"os"
	"regexp"
)

// serviceLink matches the endings of the variables that Kubernetes names after each Service.
var serviceLink = regexp.MustCompile(`^(.+?)_(SERVICE_HOST|SERVICE_PORT(_\w+)?|PORT(_\d+_(TCP|UDP|SCTP)(_PROTO|_PORT|_ADDR)?)?)$`)

// isServiceLink wants the Service's host too, so that a host's own MC47_PORT is still a mistake.
func isServiceLink(variable string) bool {
	parts := serviceLink.FindStringSubmatch(variable)
	return parts != nil && os.Getenv(parts[1]+"_SERVICE_HOST") != ""
}
