/** Turns a session's kept commits into independent branches, each proved alone, for people to review. */
package dev.autoresearch.review;
