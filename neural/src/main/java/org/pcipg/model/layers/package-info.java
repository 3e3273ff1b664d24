/** The model's layers and their training (§4.4–4.9). */
package org.pcipg.model.layers;
