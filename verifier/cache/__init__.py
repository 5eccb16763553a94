"""What is kept between runs, and the processes that share long work. Deleting the cache changes no answer."""
