package experiment

import (
	"slices"

	"deflection/engine/battle"
)

// RobotRun is how a Java robot ran, in one battle or in many.
type RobotRun struct {
	Side int `json:"side"` // 0 in the first bot, and 1 in the second
	battle.Conduct
	Rounds int    `json:"rounds"`
	Path   string `json:"-"` // tells two robots of one name apart
}

// Add takes in later rounds of the same robot.
func (r *RobotRun) Add(later *RobotRun) {
	r.Conduct.Add(&later.Conduct)
	r.Rounds += later.Rounds
}

// Exception is a robot that threw in some rounds, or was disabled.
type Exception struct {
	Label string `json:"label"` // of the bot that it plays in
	RobotRun
	// The first battle in which it did.
	Job
	Command string `json:"command,omitempty"` // that opens the battle
}

// Failed returns in how many rounds the robot threw or was disabled.
func (r *RobotRun) Failed() int { return max(r.Threw, r.Disabled) }

func (s *Sample) addRobots(r *battle.RoundResult, bots [2]*Entry) {
	seat := 0
	for side, result := range r.Bots {
		for i, conduct := range result.Robots {
			if seat == len(s.Robots) {
				s.Robots = append(s.Robots, RobotRun{Side: side, Path: bots[side].robotPath(i)})
			}
			s.Robots[seat].Add(&RobotRun{Conduct: conduct, Rounds: 1})
			seat++
		}
	}
}

// robotPath returns the path of a bot's robot, by its index in a round's result.
func (e *Entry) robotPath(i int) string {
	if i == 0 && e.Driver != nil {
		return e.Mover.Files[0].Path
	}
	return e.Gun.Files[0].Path
}

// addRobots counts a sample's robots, each with the other battles of its bot.
func (s *Summary) addRobots(sample *Sample) {
	gun, mover := s.grid.Split(sample.Pair)
	for _, run := range sample.Robots {
		label := s.grid.Guns[gun]
		if run.Side > 0 {
			label = s.grid.Movers[mover]
		}
		i := slices.IndexFunc(s.robots, func(e *Exception) bool { return e.Side == run.Side && e.Label == label && e.Robot == run.Robot })
		if i < 0 {
			i = len(s.robots)
			s.robots = append(s.robots, &Exception{Label: label, RobotRun: RobotRun{Side: run.Side}})
		}
		if s.robots[i].Failed() == 0 {
			s.robots[i].Job = sample.Job
		}
		s.robots[i].Add(&run)
		s.pairs[sample.Pair].exceptions += run.Failed()
	}
}

func (s *Summary) exceptions() (all []Exception) {
	for _, robot := range s.robots {
		if robot.Failed() > 0 {
			all = append(all, *robot)
		}
	}
	return all
}
