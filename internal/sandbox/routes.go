package sandbox

import (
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
	GetByToken     Route = "GET " + webhookPath + "/messages/{message_id}"
	EditByToken    Route = "PATCH " + webhookPath + "/messages/{message_id}"
	DeleteByToken  Route = "DELETE " + webhookPath + "/messages/{message_id}"

	webhookPath = "/webhooks/{webhook_id}/{webhook_token}"
)

// GetGateway needs no token.
const GetGateway Route = "GET /gateway"

// The routes that take the bot's token, and share its 50 requests a second.
const (
	PostInChannel       Route = "POST /channels/{channel_id}/messages"
	GetInChannel        Route = "GET /channels/{channel_id}/messages/{message_id}"
	EditInChannel       Route = "PATCH /channels/{channel_id}/messages/{message_id}"
	DeleteInChannel     Route = "DELETE /channels/{channel_id}/messages/{message_id}"
	GetGatewayBot       Route = "GET /gateway/bot"
	GetSelf             Route = "GET /users/@me"
	GetServers          Route = "GET /users/@me/guilds"
	GetApplication      Route = "GET /applications/@me"
	GetOAuthApplication Route = "GET /oauth2/applications/@me"
	GetCommands         Route = "GET /applications/{application_id}/commands"
	PutCommands         Route = "PUT /applications/{application_id}/commands"
)

// A handler returns what to send as JSON, nil for no content, or a refusal.
type handler func(*request) (any, *refusal)

func (s *Sandbox) handler() http.Handler {
	mux := http.NewServeMux()
	for route, h := range map[Route]handler{
		Callback:            s.callback,
		FollowUp:            s.withBody(s.followUp),
		GetOriginal:         s.getMessage(s.byToken),
		EditOriginal:        s.editMessage(s.byToken),
		DeleteOriginal:      s.deleteMessage(s.byToken),
		GetByToken:          s.getMessage(s.byToken),
		EditByToken:         s.editMessage(s.byToken),
		DeleteByToken:       s.deleteMessage(s.byToken),
		PostInChannel:       s.withBody(s.postInChannel),
		GetInChannel:        s.getMessage(s.byChannel),
		EditInChannel:       s.editMessage(s.byChannel),
		DeleteInChannel:     s.deleteMessage(s.byChannel),
		GetGateway:          s.getGateway,
		GetGatewayBot:       s.getGatewayBot,
		GetSelf:             s.getSelf,
		GetServers:          s.getServers,
		GetApplication:      s.getApplication,
		GetOAuthApplication: s.getApplication,
		GetCommands:         s.getCommands,
		PutCommands:         s.putCommands,
	} {
		for _, version := range []string{"v9", "v10"} {
			mux.HandleFunc(strings.Replace(string(route), " ", " /api/"+version, 1), func(w http.ResponseWriter, r *http.Request) {
				s.serve(w, &request{Request: r, route: route, v10: version == "v10"}, h)
			})
		}
	}
	for _, path := range []string{"/gateway", resumePath} {
		mux.HandleFunc("GET "+path, s.serveGateway)
		mux.HandleFunc("GET "+path+"/{$}", s.serveGateway)
	}
	for _, folder := range []string{messageFolder, commandFolder} {
		mux.HandleFunc(strings.Replace(string(Download), "{folder}", folder, 1), s.serveFile)
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		// The rest of the path may hold a token.
		segments := strings.SplitN(r.URL.Path, "/", 6)
		route := Route(r.Method + " " + strings.Join(segments[:min(len(segments), 5)], "/"))
		no := (&refusal{status: http.StatusNotFound}).asViolation("no such route")
		s.write(func() { s.record(route, no) })
		no.send(w)
	})
	return mux
}

func (r Route) takesBotToken() bool {
	return r != GetGateway && r != Callback && !strings.Contains(string(r), webhookPath)
}

// serve takes a request past the faults and the limits to its handler.
func (s *Sandbox) serve(w http.ResponseWriter, r *request, h handler) {
	unreadable := r.read()
	if r.Context().Err() != nil {
		return // The bot died while sending.
	}
	fault := s.faultFor(r)
	s.delay(fault)

	var reply any
	no := fault.refusal()
	if no == nil {
		no = s.checkCaller(r)
	}
	if no == nil {
		no = s.limit(r, w.Header())
	}
	if no == nil {
		no = unreadable
	}
	if no == nil {
		no = s.validate(r)
	}
	if no == nil {
		reply, no = h(r)
	}
	s.write(func() {
		s.traffic.counts[r.route]++
		s.record(r.route, no)
	})
	w.Header().Set("Date", s.opts.Now().UTC().Format(http.TimeFormat))
	switch {
	case fault.LoseResponse:
		panic(http.ErrAbortHandler)
	case no != nil:
		no.send(w)
	case reply == nil:
		w.WriteHeader(http.StatusNoContent)
	default:
		sendJSON(w, http.StatusOK, reply)
	}
}

func (s *Sandbox) validate(r *request) *refusal {
	if s.opts.Validate == nil {
		return nil
	}
	if err := s.opts.Validate(r.route, r.URL.Query(), r.payload); err != nil {
		return invalid("", "MODEL_TYPE_CONVERT", "%v", err)
	}
	return nil
}
