package player

// Claim says whose a seat's points are. The store settles it when it writes them, so a match
// need not wait for that. The zero Claim is unranked.
type Claim struct {
	// Known is who she was when she last played, if anyone. It counts until that player is erased.
	Known ID
	// Name finds her otherwise, whatever its case and accents: among the players of her Device,
	// or among the owner's if that is empty.
	Name, Device string
	// Personal is set if the device is hers alone, so that a new name there is no new player.
	Personal bool
}
