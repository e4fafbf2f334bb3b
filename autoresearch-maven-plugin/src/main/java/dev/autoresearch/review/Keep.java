package dev.autoresearch.review;

import java.util.Set;

/**
 * A commit that the session kept.
 *
 * @param position its place among those under review, from 0
 * @param paths all that it adds, edits or deletes; a rename has both its names
 * @param gain what it measured in the session, over the commit before it
 * @param caution why the session asked for a close look; may be empty
 */
record Keep(int position, String commit, String subject, Set<String> paths, double gain, String caution) {}
