resource "aws_s3_bucket" "logs" {
  bucket = "logs"
}
module "net" {
  source = "./lib"
}
