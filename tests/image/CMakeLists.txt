hitbox_tests(image hitbox_image)
