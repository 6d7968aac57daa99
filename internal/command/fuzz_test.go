package command_test

import (
	"testing"

	"mc47/internal/entity"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/play"
	"mc47/internal/servertest"
	"mc47/internal/text"
)

// FuzzLine runs a command block's line on a live zone, and sends a player all that comes of it.
func FuzzLine(f *testing.F) {
	for _, seed := range []string{
		"execute @e[1,2,3,4,type=!Item,c=-2147483648,dx=-1,ry=5] ~ ~1e3 -.5f detect ~ ~ ~ air -1 say @a  x",
		`tellraw @a[score_n_min=x,,] [{selector:"@e"},{score:{name:"*",objective:n}};'%']`,
		`entitydata @r[type=ArmorStand] {Pos:[1.0,5.0,1.0],Equipment:[{id:stone}]}`, `blockdata 1 4 1 {Text1:"{selector:'@p'}"}`,
		"clone 0 4 0 2 5 2 1 4 1 filtered move stone 0", "spreadplayers ~ ~ 1 9 true @e A", "particle iconcrack_1_2 ~ ~ ~ 0 0 0 1 9 force",
		"stats block 1 4 1 set QueryResult @p n", "title A times 1 2 3", "replaceitem entity 0-0-0-0-1 slot.weapon air", "worldborder add -5 9",
		"playsound a A ~ ~ ~ 1e38 2 1", "testforblocks 0 0 0 1 1 1 -30000000 0 30000000 masked", "effect @e 1 0", "help 2",
	} {
		f.Add(seed)
	}
	env := servertest.Start(f)
	env.Join("A", servertest.Here)
	env.Command("summon ArmorStand 2 4 2 {UUIDMost:0l,UUIDLeast:1l}")
	env.Command("setblock 1 4 1 standing_sign")
	f.Fuzz(func(t *testing.T, line string) {
		var replies []text.Component
		runAsBlock(env, line, func(reply text.Component) { replies = append(replies, reply) })
		for _, reply := range replies {
			expect.NoError(t, reply.Check())
		}
	})
}

func runAsBlock(env *servertest.Env, line string, reply func(text.Component)) (result entity.Result) {
	env.Server.Between(func(g *play.Game) {
		level := g.Home().Level
		from := level.SenderAt(entity.BlockSender, "@", geom.BlockPos{Y: 4})
		from.Reply = reply
		result = level.Commands.Run(from, line)
	})
	return result
}
