// Package simulation has only tests. From a seed they draw a history of people, rooms, a class and
// faults, play it on the real hub and store with a fake clock, and check after every step that what
// was shown, the running scores, the ranking and the reports agree.
package simulation
