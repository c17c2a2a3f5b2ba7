package cli

import "lifelesson/lesson/swarm"

func (p *program) openSwarm(swarm.Scene, bool) error { return p.interact("1") }
