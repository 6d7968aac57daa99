package cli

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/Tnze/go-mc/offline"
	"github.com/google/uuid"
	"github.com/spf13/cobra"

	"mc47/internal/atlas"
	"mc47/internal/config"
)

func worldClaimCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "claim {NAME | --uuid UUID} [--from UUID]",
		Short: "Give a player the place and items of a single-player save's owner, or of another UUID",
		Long: `Give a player the place and items of a single-player save's owner, whoever has them now.
The save still opens in single player, with that player's things.
With --from, move that UUID's file to the player, as after online-mode is turned off.

NAME stands for that name's offline UUID, so its capitals count. With --uuid, that UUID is used.
If the player has a file already, it is kept as UUID.dat.replaced-N.`,
		Args: cobra.MaximumNArgs(1),
	}
	given := cmd.Flags().String("uuid", "", "the player's `UUID`, for an account that is verified online")
	givenFrom := cmd.Flags().String("from", "", "take the file of this `UUID`, and not the owner's things")
	return worldPart(cmd, func(cfg config.Config) error {
		player, err := claimant(cmd.Flags().Arg(0), *given)
		if err != nil {
			return err
		}
		from := uuid.Nil
		if cmd.Flags().Changed("from") {
			from, err = parseUUID("--from", *givenFrom)
		}
		if err != nil {
			return err
		}
		setAside, err := atlas.Claim(cfg.WorldDir(), player, from)
		if err != nil {
			return err
		}
		if setAside != "" {
			cmd.Printf("The player's earlier file is kept as %s\n", setAside)
		}
		who := strings.TrimSpace(cmd.Flags().Arg(0) + " " + player.String())
		if from == uuid.Nil {
			cmd.Printf("The world's owner is now the player %s\n", who)
		} else {
			cmd.Printf("The file of %s now belongs to the player %s\n", from, who)
		}
		return nil
	})
}

func parseUUID(flag, typed string) (uuid.UUID, error) {
	id, err := uuid.Parse(typed)
	if err != nil || id == uuid.Nil {
		return uuid.Nil, fmt.Errorf("%s: %.60q is not a UUID", flag, typed)
	}
	return id, nil
}

func claimant(name, given string) (uuid.UUID, error) {
	const maxName = 16
	switch {
	case given != "":
		return parseUUID("--uuid", given)
	case name == "":
		return uuid.Nil, errors.New("name a player, or give --uuid")
	case utf8.RuneCountInString(name) > maxName || strings.ContainsAny(name, " §"):
		return uuid.Nil, fmt.Errorf("nobody can join as %.60q: a name has 1 to %d characters, without spaces", name, maxName)
	}
	return offline.NameToUUID(name), nil
}
