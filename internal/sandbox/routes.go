package sandbox

import (
	"cmp"
	"net/http"
	"strings"
)

// A Route is a method and a path, as Discord's OpenAPI file spells them.
type Route string

// The routes that an interaction's token opens.
const (
	Callback       Route = "POST /interactions/{interaction_id}/{interaction_token}/callback"
	FollowUp       Route = "POST " + webhookPath
	GetOriginal    Route = "GET " + webhookPath + "/messages/@original"
	EditOriginal   Route = "PATCH " + webhookPath + "/messages/@original"
	DeleteOriginal Route = "DELETE " + webhookPath + "/messages/@original"
	EditByToken    Route = "PATCH " + webhookPath + "/messages/{message_id}"
	DeleteByToken  Route = "DELETE " + webhookPath + "/messages/{message_id}"

	webhookPath = "/webhooks/{webhook_id}/{webhook_token}"
)

// The routes that take the bot's token, and share its 50 requests a second.
const (
	PostInChannel   Route = "POST /channels/{channel_id}/messages"
	EditInChannel   Route = "PATCH /channels/{channel_id}/messages/{message_id}"
	DeleteInChannel Route = "DELETE /channels/{channel_id}/messages/{message_id}"
	GetGatewayBot   Route = "GET /gateway/bot"
	GetServers      Route = "GET /users/@me/guilds"
	GetApplication  Route = "GET /applications/@me"
	GetCommands     Route = "GET /applications/{application_id}/commands"
	PutCommands     Route = "PUT /applications/{application_id}/commands"
)

// A handler returns what to send as JSON, nil for no content, or a refusal. It runs under the lock.
type handler func(*request) (any, *refusal)

func (s *Sandbox) handler() http.Handler {
	mux := http.NewServeMux()
	for route, h := range map[Route]handler{
		Callback:        s.callback,
		FollowUp:        s.withBody(s.followUp),
		GetOriginal:     s.getOriginal,
		EditOriginal:    s.withBody(s.editMessage),
		DeleteOriginal:  s.deleteMessage,
		EditByToken:     s.withBody(s.editMessage),
		DeleteByToken:   s.deleteMessage,
		PostInChannel:   s.withBody(s.postInChannel),
		EditInChannel:   s.withBody(s.editMessage),
		DeleteInChannel: s.deleteMessage,
		GetGatewayBot:   s.getGatewayBot,
		GetServers:      s.getServers,
		GetApplication:  s.getApplication,
		GetCommands:     s.getCommands,
		PutCommands:     s.putCommands,
	} {
		mux.HandleFunc(strings.Replace(string(route), " ", " /api/v10", 1), func(w http.ResponseWriter, r *http.Request) {
			s.serveAPI(w, &request{Request: r, route: route}, h)
		})
	}
	mux.HandleFunc("GET "+gatewayPath+"{$}", s.serveGateway)
	mux.HandleFunc("GET "+resumePath+"{$}", s.serveGateway)
	for _, folder := range []string{messageFolder, commandFolder} {
		mux.HandleFunc(strings.Replace(string(Download), "{folder}", folder, 1), s.serveFile)
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		// The rest of the path may hold a token.
		segments := strings.SplitN(r.URL.Path, "/", 6)
		route := Route(r.Method + " " + strings.Join(segments[:min(len(segments), 5)], "/"))
		no := refuseWith(http.StatusNotFound).asViolation("no such route")
		s.write(func() { s.record(route, no) })
		no.send(w)
	})
	return mux
}

func (r Route) takesBotToken() bool {
	return r != Callback && !strings.Contains(string(r), webhookPath)
}

// serveAPI answers a REST call.
func (s *Sandbox) serveAPI(w http.ResponseWriter, r *request, h handler) {
	malformed := r.read()
	if r.Context().Err() != nil {
		return // The bot died while sending.
	}
	if malformed == nil && s.opts.Validate != nil {
		err := s.opts.Validate(r.route, r.URL.Query(), r.payload)
		malformed = unless(err == nil, "", "%v", err)
	}
	reply, no, lost := s.handle(r, func(r *request) (any, *refusal) {
		if no := cmp.Or(s.checkCaller(r), malformed); no != nil {
			return nil, no
		}
		return h(r)
	})
	w.Header().Set("Date", s.opts.Now().UTC().Format(http.TimeFormat))
	switch {
	case lost:
		panic(http.ErrAbortHandler)
	case no != nil:
		no.send(w)
	case reply == nil:
		w.WriteHeader(http.StatusNoContent)
	default:
		sendJSON(w, http.StatusOK, reply)
	}
}

// handle takes a request past any fault to its handler, and counts it. A fault may ask that the response be lost.
func (s *Sandbox) handle(r *request, h handler) (reply any, no *refusal, lost bool) {
	fault := s.faultFor(r)
	s.delay(fault)
	s.write(func() {
		if no = fault.refusal(); no == nil {
			reply, no = h(r)
		}
		s.traffic.counts[r.route]++
		s.record(r.route, no)
	})
	return reply, no, fault.LoseResponse
}
