"""What every request passes through: middleware, error pages, frames and static files."""
