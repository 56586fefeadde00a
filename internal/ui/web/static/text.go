package static

// Text returns a source with all that it imports, for a document that must stand alone.
func Text(source string) (string, error) {
	built, err := bundleOf(source)
	if err != nil {
		return "", err
	}
	return string(built.files[built.main].plain), nil
}
