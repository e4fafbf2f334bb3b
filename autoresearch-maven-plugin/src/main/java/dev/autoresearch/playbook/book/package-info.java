/** Playbooks and pipelines as data: where they are found, and how their YAML is read. */
package dev.autoresearch.playbook.book;
