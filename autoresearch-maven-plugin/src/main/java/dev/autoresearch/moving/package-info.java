/** Runs a session that was set up for pi-autoresearch or dsh-autoresearch, without writing to its files. */
package dev.autoresearch.moving;
