package particle

const sieveSize = 256

// sieve sums pushes in two loops: one keeps the particles in reach, and one applies the law to them. In a single loop
// the test of reach would be a branch that the processor cannot predict, which costs more than the law does.
type sieve struct {
	kept  [sieveSize]Vector
	count int
	sum   Vector
}

// sift adds the pushes on a particle from those of the others that are in reach.
func (s *sieve) sift(at Vector, others []Vector, force float64) {
	for len(others) > sieveSize-s.count {
		room := sieveSize - s.count
		s.keep(at, others[:room])
		s.drain(force)
		others = others[room:]
	}
	s.keep(at, others)
}

func (s *sieve) keep(at Vector, others []Vector) {
	count := s.count
	for _, other := range others {
		apart, step := at.Sub(other), 0
		s.kept[uint(count)%sieveSize] = apart
		if inReach(apart) {
			step = 1
		}
		count += step
	}
	s.count = count
}

func (s *sieve) drain(force float64) {
	sum := s.sum
	for _, apart := range s.kept[:s.count] {
		sum = sum.Add(push(apart, force))
	}
	s.sum, s.count = sum, 0
}

// total returns the sum, and empties the sieve.
func (s *sieve) total(force float64) Vector {
	s.drain(force)
	sum := s.sum
	s.sum = Vector{}
	return sum
}
