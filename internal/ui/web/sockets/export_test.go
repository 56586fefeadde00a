package sockets

import "suavez/internal/ui/socket"

func (a *Area) Count() int { return a.clients.count() }

func (a *Area) Each(do func(*socket.Conn)) { a.clients.each(func(c *client) { do(c.socket) }) }
