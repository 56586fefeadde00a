package cli

import (
	"errors"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"suavez/internal/game"
	"suavez/internal/homework"
	"suavez/internal/room"
	"suavez/internal/ui/qrcode"
	"suavez/internal/ui/web"
	"suavez/internal/ui/web/classes"
	"suavez/internal/ui/web/desk"
	"suavez/internal/ui/web/listen"
	"suavez/internal/ui/wire"
	"suavez/internal/words"
)

// ownerKey is the preference that keeps the owner's link the same from one start to the next.
const ownerKey = "owner-key"

type serveFlags struct {
	addr, publicURL, appURL          string
	lan, open, verbose, newOwnerLink bool
	maxRooms                         int
}

func (a *app) serveCommand() *cobra.Command {
	var chosen serveFlags
	command := &cobra.Command{
		Use: "serve", Short: a.texts.T("serve.about"), Args: a.arguments(0, 0), Annotations: keepsSignals,
		Example: "  suavez serve --lan --open\n  suavez serve --public-url https://jogos.example",
		RunE:    func(command *cobra.Command, _ []string) error { return a.serve(command, chosen) },
	}
	flags := command.Flags()
	flags.StringVar(&chosen.addr, "addr", "", a.texts.T("serve.flag.addr", "port", listen.DefaultPort))
	flags.BoolVar(&chosen.lan, "lan", false, a.texts.T("serve.flag.lan"))
	flags.BoolVar(&chosen.open, "open", false, a.texts.T("serve.flag.open"))
	flags.StringVar(&chosen.publicURL, "public-url", "", a.texts.T("serve.flag.publicURL"))
	flags.StringVar(&chosen.appURL, "app-url", "", a.texts.T("homework.flag"))
	flags.IntVar(&chosen.maxRooms, "max-rooms", room.DefaultMaxRooms, a.texts.T("serve.flag.maxRooms", "n", room.DefaultMaxRooms))
	flags.BoolVar(&chosen.verbose, "verbose", false, a.texts.T("serve.flag.verbose"))
	flags.BoolVar(&chosen.newOwnerLink, "new-owner-link", false, a.texts.T("serve.flag.newOwnerLink"))
	return command
}

func (a *app) serve(command *cobra.Command, chosen serveFlags) error {
	config, address, err := a.readServeFlags(chosen)
	if err != nil {
		return err
	}
	appURL, err := homework.CleanAddress(chosen.appURL)
	if err != nil && chosen.appURL != "" {
		return usageError(a.texts.T("homework.badFlag", "value", game.Printable(chosen.appURL)))
	}
	notice, err := a.openStoreToPlay()
	if err != nil {
		return err
	}
	if notice != "" {
		a.warn(notice)
	}
	if chosen.newOwnerLink {
		if err := a.store.SetPreference(ownerKey, []byte(wire.NewSecret())); err != nil {
			return err
		}
	}
	if appURL != "" {
		if err := a.store.SetPreference(desk.AddressKey, []byte(appURL)); err != nil {
			return err
		}
	}
	if os.Getenv("GOGC") == "" {
		// Most of the heap is sockets' buffers, which cost nothing to scan: there is no need to double it.
		debug.SetGCPercent(50)
	}
	libraries := words.NewLibraries(a.store)
	a.openHub(libraries, config.Log, chosen.maxRooms)
	site := a.newSite(libraries, config)
	a.site = site
	if err := site.Listen(address); errors.Is(err, listen.ErrPortTaken) {
		_, port, _ := net.SplitHostPort(address)
		return failure(a.texts.T("serve.portTaken", "port", port))
	} else if err != nil {
		return failure(a.texts.T("serve.cannotListen", "address", game.Printable(address), "cause", game.Printable(err.Error())))
	}
	a.announce(site, chosen.lan)
	if chosen.open && listen.OpenBrowser(site.OwnerLink("/")) != nil {
		a.warn(a.texts.T("serve.noBrowser"))
	}
	config.Log.Info("serving", "url", site.URL(), "version", version())
	<-command.Context().Done()
	a.stopSignals() // so that a second Ctrl-C does not wait
	config.Log.Info("stopping")
	return nil
}

func (a *app) readServeFlags(chosen serveFlags) (config web.Config, address string, err error) {
	level := slog.LevelInfo
	if chosen.verbose {
		level = slog.LevelDebug
	} else if isTerminal(a.errOut) {
		level = slog.LevelWarn
	}
	config.Log = slog.New(slog.NewJSONHandler(a.errOut, &slog.HandlerOptions{Level: level}))
	if chosen.maxRooms < 1 {
		return config, "", usageError(a.texts.T("serve.badMaxRooms"))
	}
	if chosen.publicURL != "" {
		var ok bool
		if config.PublicURL, ok = listen.ParsePublicURL(chosen.publicURL); !ok {
			return config, "", usageError(a.texts.T("serve.badPublicURL", "value", game.Printable(chosen.publicURL)))
		}
	}
	host, port := "127.0.0.1", strconv.Itoa(listen.DefaultPort)
	if chosen.addr != "" {
		host, port, err = net.SplitHostPort(chosen.addr)
		if _, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil {
			return config, "", usageError(a.texts.T("serve.badAddr", "value", game.Printable(chosen.addr), "port", listen.DefaultPort))
		}
	}
	if chosen.lan && (host == "localhost" || net.ParseIP(host).IsLoopback()) {
		host = ""
	}
	return config, net.JoinHostPort(host, port), nil
}

// newSite returns a site that does not listen yet, once the store and the hub are open.
// config may be empty.
func (a *app) newSite(libraries *words.Libraries, config web.Config) *web.Server {
	key, _ := a.store.Preference(ownerKey)
	if len(key) == 0 {
		key = []byte(wire.NewSecret())
		_ = a.store.SetPreference(ownerKey, key) // if it is not kept, the next start prints another
	}
	config.Hub, config.Library, config.Archive = a.hub, libraries.For, a.store
	config.School, config.Challenge, config.Health = a.school, a.challenge, a.store.Health
	config.Lang, config.OwnerKey = a.texts.Lang, string(key)
	config.Homework = classes.Homework{Preferences: a.store, OneFile: oneFilePlaces()}
	return web.New(config)
}

// oneFilePlaces returns where a release puts suavez.html: beside the program in an archive, and under share in a package.
func oneFilePlaces() []string {
	program, err := os.Executable()
	if err == nil {
		program, err = filepath.EvalSymlinks(program)
	}
	if err != nil {
		return nil
	}
	dir := filepath.Dir(program)
	return []string{filepath.Join(dir, "app", "suavez.html"), filepath.Join(dir, "..", "share", "suavez", "app", "suavez.html")}
}

func (a *app) announce(site *web.Server, lan bool) {
	a.say(a.texts.T("serve.url", "url", site.URL()))
	origins := site.Origins()
	switch {
	case site.PublicURL != nil:
		a.say(a.texts.T("serve.public", "url", origins[0]))
	case site.Reachable():
		a.sayQR(origins[0])
		a.say(a.texts.T("serve.phones", "url", origins[0]))
		if len(origins) > 1 {
			a.say(a.texts.T("serve.others", "urls", a.texts.List(origins[1:])))
		}
		a.say(a.texts.T("serve.trouble"))
	case lan:
		a.say(a.texts.T("serve.noNetwork"))
	default:
		a.say(a.texts.T("serve.loopback"))
	}
	a.say("", a.texts.T("serve.owner"), "  "+site.OwnerLink("/"), "", a.texts.T("serve.stop"))
}

func (a *app) sayQR(link string) {
	colour := isTerminal(a.out) && !a.plain && os.Getenv("TERM") != "dumb"
	if colour {
		var restore func()
		colour, restore = enableEscapes(a.out.(*os.File))
		defer restore()
	}
	if code, err := qrcode.Text(link, colour); err == nil {
		a.say("", code, "")
	}
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
