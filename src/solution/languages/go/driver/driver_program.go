// Holds a whole Go program back until its one case is ready. The protocol is described in worker/frames.rs.
package main

// Variables are initialised in the order of their files' names, so this comes before the program's own.
var _ = func() bool {
	choice := make([]int32, 4)
	gridfuzzSend(gridfuzzFine, 0, nil, nil)
	gridfuzzAwaitWords(choice)
	gridfuzzVariant, gridfuzzStepLimit = int(choice[2]), int(choice[3])
	return gridfuzzIsUp
}()
