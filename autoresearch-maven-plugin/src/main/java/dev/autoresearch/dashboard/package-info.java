/** The server behind the live page: who may ask, what is streamed to them, and the controls. */
package dev.autoresearch.dashboard;
