"""All that holds answers. The judge does no input or output, so every interface shares it."""
