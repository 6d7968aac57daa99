package lab

// term is a word that the page uses, and the rest of a sentence that explains it.
type term struct{ Name, Meaning string }

var settingTerms = []term{
	{"Tick", "is one step of the game, 50 ms long."},
	{"Ping", "is the time from a client to the server and back."},
	{"Jitter", "is a random extra on each ping, up to that much."},
	{"Stall", "is a time in which a link carries nothing. What was held up then comes in a burst."},
}

var positionsTerms = []term{
	{"Predicted", "is where A's own client has moved A, without waiting for the server."},
	{"Server", "is the last move of A that the server has received and accepted."},
	{"Wire", "is the last position that has reached B. The server sends one every second tick, in 1/32 blocks."},
	{"Displayed", "is where B's client draws A, on the way to the wire position."},
}

var showingsTerms = []term{
	{"A's own screen", "is A's prediction, against which the three ways are measured."},
	{"Three-step chase (vanilla)", "closes a third, a half and then all of the gap to the latest update."},
	{"Interpolation", "goes from the previous update to the latest, over the two ticks between updates."},
	{"Dead reckoning", "carries on from the latest update at the speed between the last two, for up to four ticks."},
	{"Mean error", "is the average distance from where A saw itself in the same tick, so it includes the ping."},
	{"Worst error", "is the largest such distance."},
	{"Roughness", "is the root mean square (RMS) of the change of step between ticks. An even pace has 0."},
	{"Longest step", "is the farthest that A was drawn to move in one tick."},
}

var recoveryTerms = []term{
	{"Strict rules", "make the server check each move against the game's physics."},
	{"Corrections", "are the times that the server refused a move and sent A back."},
	{"Undisturbed", "is the same walk with no move refused."},
	{"Snap (vanilla)", "jumps to the corrected position, and loses all that it walked during the round trip."},
	{"Replay", "learns which move was refused, and repeats its later inputs from the corrected position."},
	{"Worst jolt", "is the most that one tick's step differed from the undisturbed one."},
	{"Ground lost", "is the gap to the undisturbed walk at the end."},
}
