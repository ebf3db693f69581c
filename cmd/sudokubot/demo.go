package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/sudokubot/sudokubot/bot"
	"github.com/sudokubot/sudokubot/config"
	"github.com/sudokubot/sudokubot/internal/demo"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/internal/web"
)

func newDemo() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Try the bot in a chat page on this machine, with no token",
		Long: `Demo runs the real bot against a stand-in for Discord, and serves a chat page in
which you can be several players. It reads no settings, and keeps nothing unless
--db names a file. The games are then there at the next start, but not the chat.`,
		Args: cobra.NoArgs,
	}
	addr := cmd.Flags().String("addr", "127.0.0.1:8080", "the loopback address of the page")
	db := cmd.Flags().String("db", "", "keep the games in this SQLite `FILE`")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return runDemo(cmd, *addr, *db) }
	return cmd
}

func runDemo(cmd *cobra.Command, addr, db string) error {
	listener, err := demo.Listen(addr)
	if err != nil {
		return misuse("--addr: %w", err)
	}
	defer listener.Close()
	if db == "" {
		dir, err := os.MkdirTemp("", "sudokubot-demo-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(dir)
		db = filepath.Join(dir, "demo.db")
	} else if err := checkDemoDatabase(cmd.Context(), db); err != nil {
		return err
	}
	discord, chat, err := demo.Start()
	if err != nil {
		return err
	}
	defer discord.Close()
	boardAddr, err := freeAddress()
	if err != nil {
		return err
	}
	page := withTouchBoard(chat, boardAddr)

	cfg := config.Config{
		Token: discord.Token(), APIURL: discord.URL(), DatabaseURL: db, LogLevel: slog.LevelWarn,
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

// checkDemoDatabase refuses a real bot's database: the demo would take its servers and channels for deleted.
func checkDemoDatabase(ctx context.Context, path string) error {
	if strings.Contains(path, "://") {
		return misuse("--db must be a file's path")
	}
	found, err := store.Inspect(ctx, path)
	if err == nil && found.Server != "" && !demo.Owns(found.Server) {
		return misuse("--db: %s holds the games of a real server, which the demo would harm: name a new file", path)
	}
	return err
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
