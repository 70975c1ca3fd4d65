"""The tools of teachers and authors. No handout and no site carries them."""
