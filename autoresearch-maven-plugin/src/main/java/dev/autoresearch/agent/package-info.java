/** Calls a coding agent: one of the known programs, or a command of the user's. */
package dev.autoresearch.agent;
