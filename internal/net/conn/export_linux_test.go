//go:build linux && !portable

package conn

const CrowdOfSockets = crowdOfSockets
