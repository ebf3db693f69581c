package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/sudokubot/sudokubot/bot"
	"github.com/sudokubot/sudokubot/config"
	"github.com/sudokubot/sudokubot/internal/demo"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/web"
)

func newDemo() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Try the bot in a chat page on this machine, with no token",
		Long: `Demo runs the real bot against a stand-in for Discord, and serves a chat page in
which you can be several players. It reads no settings, and keeps nothing.`,
		Args: cobra.NoArgs,
	}
	addr := cmd.Flags().String("addr", "127.0.0.1:8080", "the loopback address of the page")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return runDemo(cmd, *addr) }
	return cmd
}

func runDemo(cmd *cobra.Command, addr string) (err error) {
	listener, err := demo.Listen(addr)
	if err != nil {
		return misuse("--addr: %w", err)
	}
	defer listener.Close()
	dir, err := os.MkdirTemp("", "sudokubot-demo-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	discord, err := sandbox.New(sandbox.Options{BotName: "Sudokubot"})
	if err != nil {
		return err
	}
	defer discord.Close()
	boardAddr, err := freeAddress()
	if err != nil {
		return err
	}
	page := withTouchBoard(demo.New(discord), boardAddr)

	cfg := config.Config{
		Token: discord.Token(), APIURL: discord.URL(), DatabaseURL: filepath.Join(dir, "demo.db"), LogLevel: slog.LevelWarn,
		HTTPAddr: boardAddr, PublicURL: "http://" + listener.Addr().String(),
	}
	group, ctx := errgroup.WithContext(cmd.Context())
	group.Go(func() error {
		defer discord.Close() // Ends the wait below if the bot stops first.
		return bot.Run(ctx, cfg, cfg.Logger(cmd.ErrOrStderr()))
	})
	group.Go(func() error {
		if err := discord.WaitReady(); errors.Is(err, sandbox.ErrClosed) {
			return nil
		} else if err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "The demo is at http://%s (Ctrl+C stops it)\n", listener.Addr())
		return demo.Serve(ctx, listener, page)
	})
	return group.Wait()
}

// freeAddress returns a loopback address on which nothing listens.
func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

// withTouchBoard passes the touch board's requests on to the bot, as an operator's reverse proxy would, so that the demo has one address.
func withTouchBoard(chat http.Handler, botAddr string) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", chat)
	mux.Handle(web.Path, httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: botAddr}))
	return mux
}
