/** The logs of other autoresearch tools, read as the journal that they would have been. Nothing here writes. */
package dev.autoresearch.foreign;
