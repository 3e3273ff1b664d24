/**
 * Fetching structures, sequences and data sets into one cache. No other package touches the network.
 *
 * <p>A question to a service has three outcomes. What is found is a value and what is absent is an empty {@link
 * java.util.Optional}; both are cached. A failure is an {@link org.pcipg.io.InputException}, and leaves nothing behind.
 */
package org.pcipg.fetch;
