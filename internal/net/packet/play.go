package packet

// ClientPlay is every packet that a client sends in play.
var ClientPlay = newSet(InPlay, Client, clientPlayNames,
	keepAlives.new, of[Say], of[UseEntity],
	moveForm(false, false), moveForm(true, false), moveForm(false, true), moveForm(true, true),
	of[Dig], of[Place], of[SelectSlot], of[Swing], actions.new, of[Steer], of[ClientCloseWindow],
	of[Click], answers.new, of[CreativeSlot], of[Enchant], of[EditSign], of[ClientAbilities],
	of[TabComplete], of[Settings], of[Request], of[ClientPayload], of[Spectate], of[ResourcePackStatus],
)

// ServerPlay is every packet that a server sends in play.
var ServerPlay = newSet(InPlay, Server, serverPlayNames,
	of[KeepAlive], of[JoinGame], of[Message], of[Time], of[Equipment], of[SpawnPosition], of[Health],
	of[Respawn], of[Teleport], of[HeldSlot], of[UseBed], of[Animation], of[SpawnPlayer], of[Collect],
	of[SpawnObject], of[SpawnMob], of[SpawnPainting], of[SpawnOrb], of[Velocity], of[Destroy],
	entityMoveForm(false, false), entityMoveForm(true, false), entityMoveForm(false, true), entityMoveForm(true, true),
	of[EntityTeleport], of[HeadLook], of[EntityStatus], of[Attach], of[Metadata], of[AddEffect],
	of[RemoveEffect], of[Experience], of[Attributes], of[Chunk], of[BlockChanges], of[BlockChange],
	of[BlockAction], of[Cracks], of[Chunks], of[WorldEffect], of[Sound], of[Particles], of[GameState],
	of[SpawnLightning], of[OpenWindow], of[CloseWindow], of[SetSlot], of[WindowItems], of[WindowProperty],
	of[ServerTransaction], of[Sign], of[BlockEntity], of[OpenSignEditor], of[Statistics], of[TabList],
	of[ServerAbilities], of[ServerPayload], of[Disconnect], of[Difficulty], of[Combat], of[Camera], of[Border],
	of[Completions], of[Title], of[Explosion], of[Map], of[Objective], of[Score], of[DisplayObjective], of[Team],
	of[PlayCompression], of[TabHeader], of[ResourcePack], of[EntityTags],
)

func moveForm(hasPos, hasLook bool) func() Packet {
	return func() Packet {
		move := moves.get()
		move.HasPos, move.HasLook = hasPos, hasLook
		return move
	}
}

func entityMoveForm(hasPos, hasLook bool) func() Packet {
	return func() Packet { return &EntityMove{HasPos: hasPos, HasLook: hasLook} }
}
