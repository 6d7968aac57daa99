package cli

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"mc47/internal/conform/decode"
	"mc47/internal/conform/report"
	"mc47/internal/net/packet"
)

func conformDecodeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "decode [FILE...]",
		Short: "Decode packets, with vanilla's verdict on each",
		Long: `Decode packets, with vanilla's verdict on each.

Each line of the files, or of standard input, is JSON with "state", "from" and "hex". The hex is the
packet's id and fields, without frame or compression. Each gets one line with "valid", and the
packet's fields or the fault and its offset.

The exit status is 1 if a packet is invalid. A line with "valid":false expects that, and fails otherwise.`,
		Example: `  mc47 conform decode --from server --hex '06 41a00000 14 40a00000'
  echo '{"state":"play","from":"client","hex":"0301"}' | mc47 conform decode`,
	}
	var one decode.Case
	one.Hex = cmd.Flags().String("hex", "", "decode this one packet, given as `BYTES` in hexadecimal")
	cmd.Flags().StringVar((*string)(&one.From), "from", "", "its `SENDER`: client or server")
	cmd.Flags().StringVar((*string)(&one.State), "state", string(packet.InPlay), "its `STATE`: handshake, status, login or play")
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		judge := decode.NewJudge(cmd.OutOrStdout())
		err := runDecode(cmd, judge, one, files)
		switch {
		case err != nil:
			return errors.New(report.Printable(err.Error()))
		case judge.Cases == 0:
			return errors.New("the input has no packets")
		case judge.Unexpected == 0:
			return nil
		}
		cmd.PrintErrf("mc47: %d of %d packets failed. The first is %s\n", judge.Unexpected, judge.Cases, report.Printable(judge.First))
		return errRuleBroken
	}
	return cmd
}

func runDecode(cmd *cobra.Command, judge *decode.Judge, one decode.Case, files []string) error {
	given := cmd.Flags().Changed
	byFlags := given("hex") || given("from") || given("state")
	switch {
	case given("json") || given("junit"):
		return errors.New("decode writes its verdicts to standard output, and takes neither --json nor --junit")
	case byFlags && (len(files) > 0 || !given("hex") || !given("from")):
		return errors.New("one packet needs --hex and --from, and no file; in a file, each line names its own state and sender")
	case byFlags:
		return judge.One(one)
	case len(files) == 0:
		files = []string{"-"}
	}
	for _, name := range files {
		err := decodeFile(judge, name, cmd.InOrStdin())
		if err != nil {
			return err
		}
	}
	return nil
}

func decodeFile(judge *decode.Judge, name string, stdin io.Reader) error {
	if name == "-" {
		return judge.All(stdin, "standard input")
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	if !strings.HasSuffix(name, ".gz") {
		return judge.All(file, name)
	}
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return judge.All(unpacked, name)
}
