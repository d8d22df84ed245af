"""The duel: Kayou's My Little Pony Card Game. D-numbers name the rules listed in docs/duel.md."""
