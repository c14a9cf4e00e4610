package wave

func (s *Shot) preciseCone() Cone { return s.wallsCone() }
