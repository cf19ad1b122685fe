"""What the site keeps about its visitors: the privacy page, Forget me, and retention."""
