/** Operations on tensors with their gradients, and the kernels that run them on the CPU. */
package org.pcipg.tensor.ops;
