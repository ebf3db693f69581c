package sandbox

import (
	"cmp"
	"maps"
	"strconv"
)

func (s *Sandbox) getApplication(*request) (any, *refusal) {
	install := object{"scopes": []string{"applications.commands"}, "permissions": "0"} // As the portal makes a new application.
	installs := object{"0": object{"oauth2_install_params": install}}
	if s.userInstall {
		installs["1"] = object{"oauth2_install_params": install}
	}
	app := object{
		"id": s.bot.id, "name": s.bot.name, "bot": s.bot.wire(), "verify_key": s.PublicKey(), "interactions_endpoint_url": nil,
		"bot_public": true, "bot_require_code_grant": false, "install_params": install,
		"integration_types_config": installs,
	}
	if len(s.endpoints) > 0 {
		app["interactions_endpoint_url"] = s.endpoints[0]
	}
	maps.Copy(app, s.portal)
	maps.DeleteFunc(app, func(_ string, value any) bool { return value == Omitted })
	return app, nil
}

// Omitted is the value that makes [Sandbox.SetApplication] leave a field out.
const Omitted = omitted(true)

type omitted bool

// SetApplication sets a field of the application object, as its owner would in the
// portal. The value is anything that marshals to JSON. Only the object changes.
func (s *Sandbox) SetApplication(field string, value any) {
	s.write(func() { s.portal[field] = value })
}

func (s *Sandbox) getGatewayBot(*request) (any, *refusal) {
	const dayMillis = 24 * 60 * 60 * 1000
	return object{"url": "ws://" + s.addr + gatewayPath, "shards": 1, "session_start_limit": object{
		"total": maxIdentifies, "remaining": max(maxIdentifies-s.gateway.identifies, 0), "reset_after": dayMillis, "max_concurrency": 1,
	}}, nil
}

// getServers lists a page of the bot's servers in order of ID.
func (s *Sandbox) getServers(r *request) (any, *refusal) {
	query := r.URL.Query()
	limit, _ := strconv.Atoi(cmp.Or(query.Get("limit"), "200")) // What is no number is out of range.
	if no := cmp.Or(between("limit", limit, 1, 200), unless(!query.Has("before"), "before", "The sandbox pages only forwards.")); no != nil {
		return nil, no
	}
	page := []object{}
	for _, g := range s.servers {
		if !g.botAbsent && g.id > parseID(query.Get("after")) {
			page = append(page, object{"id": g.id, "name": g.name, "owner": false, "permissions": g.granted(s.bot)})
		}
	}
	return page[:min(len(page), limit)], nil
}
