/** Carries out playbooks and research: agents answer and edit, and code checks, counts and decides. */
package dev.autoresearch.playbook;
