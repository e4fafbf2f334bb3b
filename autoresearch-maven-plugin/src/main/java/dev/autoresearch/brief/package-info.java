/** The parts of what an agent is told, each a bounded function of the policy, the journal or a file. */
package dev.autoresearch.brief;
