package surf

// The figures here were fitted together, for the likelihood of the headings of about 30,000 shots that ten
// guns fired at a surfer. Each gun had its own weights for the clues, whose mean and spread are the priors.

// voters has these axes: flight, power, lateral, advance, speed, acceleration, braking, travel, wall, reverse wall.
var voters = [...]voter{
	{bulletsSeen, prior{0.38, 0.38}, likeness{situation{1.37, 0.84, 0.33, 0.02, 0.49, 0.34, 2.41, 0.18, 1.10, 0.05}, 0.019, smoothing{0.84, 0.54, 0.014}}},
	{bulletsSeen, prior{0.21, 0.26}, likeness{situation{0.20, 0.02, 0.36, 0.02, 0.10, 0.51, 0.38, 0.24, 0.02, 0.02}, 0.094, smoothing{0.71, 0.44, 0.01}}},
	{bulletsSeen, prior{0.27, 0.21}, likeness{situation{0.56, 0.60, 0.02, 1.40, 0.02, 0.82, 0.66, 0.08, 2.14, 4.04}, 0.025, smoothing{0.77, 0.27, 0.012}}},
	{realVisits, prior{0.14, 0.29}, likeness{situation{0.56, 0.17, 0.79, 1.26, 0.09, 0.59, 0.93, 0.06, 1.54, 1.51}, 0.027, smoothing{0.73, 0.0006, 0.035}}},
	{realVisits, prior{0.13, 0.26}, likeness{situation{0.17, 0.01, 0.32, 0.09, 0.10, 0.28, 0.11, 0.30, 0.12, 0.07}, 0.36, smoothing{0.89, 0.002, 0.095}}},
	{virtualVisits, prior{1.11, 0.63}, likeness{situation{0.80, 0.22, 0.37, 0.10, 0.04, 0.80, 0.36, 0.17, 0.59, 0.29}, 0.0076, smoothing{0.74, 1.5, 0.01}}},
}

var tableSmoothing = smoothing{0.75, 5, 0.2}

// The priors of the other clues.
var (
	tablesPrior   = prior{0.07, 0.13}
	outsidePrior  = prior{-1.99, 0.13}
	forwardPrior  = prior{-0.15, 0.26}
	middlePrior   = prior{0.01, 0.36}
	headOnPrior   = prior{0.16, 0.21}
	linearPrior   = prior{0.03, 0.09}
	circularPrior = prior{0.09, 0.23}
)
