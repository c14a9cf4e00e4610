package battle

import (
	"math/rand/v2"

	"deflection/engine/bot"
)

// member is one strategy of a crew, with its random stream and the optional interfaces that it and the
// guns inside it implement.
type member[T any] struct {
	name     string
	strategy T
	source   rand.PCG
	random   *rand.Rand
	starters []bot.RoundStarter
	learners []bot.Learner
	students []bot.Student
}

// enlist returns nil for the zero recipe.
func enlist[T any](recipe bot.Recipe[T]) *member[T] {
	if recipe.New == nil {
		return nil
	}
	m := &member[T]{name: recipe.Name, strategy: recipe.New()}
	m.random = rand.New(&m.source)
	m.discover(m.strategy)
	return m
}

func (m *member[T]) discover(strategy any) {
	if group, ok := strategy.(bot.Group); ok {
		for _, gun := range group.Members() {
			m.discover(gun)
		}
	}
	if s, ok := strategy.(bot.RoundStarter); ok {
		m.starters = append(m.starters, s)
	}
	if l, ok := strategy.(bot.Learner); ok {
		m.learners = append(m.learners, l)
	}
	if s, ok := strategy.(bot.Student); ok {
		m.students = append(m.students, s)
	}
}

func (m *member[T]) startRound(v *bot.View, source rand.PCG) {
	if m == nil {
		return
	}
	m.source, v.Rand = source, m.random
	for _, s := range m.starters {
		s.StartRound(v)
	}
}

func (m *member[T]) learn(w *bot.Wave) {
	if m == nil {
		return
	}
	for _, l := range m.learners {
		l.Learn(w)
	}
}

func (m *member[T]) paint(v *bot.View, c bot.Canvas) {
	if m == nil {
		return
	}
	if p, ok := any(m.strategy).(bot.Painter); ok {
		p.Paint(v, c)
	}
}
