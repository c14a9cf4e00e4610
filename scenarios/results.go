package scenarios

import (
	"strconv"

	"deflection/internal/experiment"
)

// Results returns those of a summary, with the commands that open the battles that they name.
func Results(summary *experiment.Summary, request experiment.Request) *experiment.Results {
	r := summary.Results(request)
	for pair := range r.Pairs {
		for _, e := range []*experiment.Extreme{&r.Pairs[pair].Best, &r.Pairs[pair].Worst} {
			switch {
			case e.Round > 0:
				e.Command = recordChoice(r, pair).Command("watch", "--round", strconv.Itoa(e.Round))
			case e.Battle > 0:
				e.Command = pairChoice(r, &request, pair).Command("watch", "--battle", strconv.Itoa(e.Battle))
			}
		}
	}
	for i, e := range r.Exceptions {
		r.Exceptions[i].Command = pairChoice(r, &request, e.Pair).Command("watch", "--battle", strconv.Itoa(e.Battle))
	}
	return r
}

func pairChoice(r *experiment.Results, request *experiment.Request, pair int) Choice {
	first, second := r.Split(pair)
	ch := Choice{
		Source: request.Scenario, Guns: request.GunSpecs[first : first+1], Movers: request.MoverSpecs[second : second+1],
		Robots: request.Robots, Power: request.Power, Seed: &r.Seed, Rounds: request.Rounds,
	}
	if request.Powers != nil {
		ch.Power = request.Powers[first]
	}
	if request.Whole[0] {
		ch.Bots, ch.Guns = ch.Guns, nil
	}
	if request.Whole[1] {
		ch.Against, ch.Movers = ch.Movers, nil
	}
	return ch
}

func recordChoice(r *experiment.Results, pair int) Choice {
	gun, index := r.Split(pair)
	played := &r.Records[index]
	ch := Choice{Source: played.Path, Shooter: strconv.Itoa(played.Ghosts.Shooter), Seed: &r.Seed}
	if gun > 0 { // after the recorded one
		ch.Guns = r.Guns[gun : gun+1]
	}
	return ch
}
